import { compile } from './compile.mjs';
import { installPackages } from './install.mjs';

installPackages();
compile();
