// npm run publish:site: what the workflows run on every save and every night. See docs/hotel/publishing.md.
import { main } from '../support/main';
import { publishSite } from './publish-site';

await main(async () => console.log(await publishSite()));
