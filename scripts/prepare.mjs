import { compile } from './compile.mjs';

// npm runs this after installing the packages: in a checkout, for a git URL, and before packing.
compile();
