import nardMoving from './nard-moving.txt?raw';
import nardClosed from './nard-closed.txt?raw';
import nardHitting from './nard-hitting.txt?raw';
import nardWholeThrow from './nard-whole-throw.txt?raw';
import nardBearingOff from './nard-bearing-off.txt?raw';
import longHead from './long-nardy-head.txt?raw';
import longFirstDoublet from './long-nardy-first-doublet.txt?raw';
import longWholeThrow from './long-nardy-whole-throw.txt?raw';
import longBlock from './long-nardy-block.txt?raw';
import longMars from './long-nardy-mars.txt?raw';

export const NARD_LESSONS = [nardMoving, nardClosed, nardHitting, nardWholeThrow, nardBearingOff];

export const LONG_NARDY_LESSONS = [longHead, longFirstDoublet, longWholeThrow, longBlock, longMars];
