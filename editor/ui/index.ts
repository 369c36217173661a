export { Dialog } from './dialog';
export { Icon, type IconName } from './icon';
export { Loading } from './loading';
export { Notice } from './notice';
export { Screen } from './screen';
export { SearchBox } from './search-box';
export { Segments } from './segments';
export { showToast } from './toast';
export { useAsync } from './use-async';
