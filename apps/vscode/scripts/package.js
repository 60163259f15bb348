import { packageVsix } from './vsix.js';

console.log(`Install it with: code --install-extension "${await packageVsix()}"`);
