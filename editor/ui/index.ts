export { Dialog } from './dialog';
export { Icon, type IconName } from './icon';
export { Loading } from './loading';
export { Notice } from './notice';
export { Screen } from './screen';
export { showToast } from './toast';
