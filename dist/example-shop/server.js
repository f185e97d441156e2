// Serves the example shop on loopback. PORT picks the port (3000), and SHOP_BUG=1 switches the bug on.
import { startShop } from './shop.js';
const bug = process.env.SHOP_BUG === '1';
const shop = await startShop({ port: Number(process.env.PORT || 3000), bug, log: console.error });
console.log(`The example shop is at ${shop.url}, with its bug ${bug ? 'on' : 'off'}`);
