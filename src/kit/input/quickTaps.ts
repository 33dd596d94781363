import { DRAG_STARTS_PX } from './useDrag.ts';

/** What is tapped again and again in a game. Everything else is left to the browser. */
const QUICK = '[data-place], .prompt .button';
const LONG_PRESS_MS = 400;
/** A touch so soon after scrolling only stops it. */
const SCROLL_SETTLES_MS = 100;
/** Every touch brings these too. No board asks React for them, but it would take each up the whole page. */
const UNUSED = [
  'pointerover',
  'pointerdown',
  'pointerup',
  'pointerout',
  'gotpointercapture',
  'lostpointercapture',
] as const;
/** The same goes for these, which a moving piece sends just before the tap's picture. */
const ANIMATED = ['transitionrun', 'transitionstart', 'animationstart'];

const isQuick = (target: EventTarget | null): target is Element =>
  target instanceof Element && target.closest(QUICK) !== null;

/**
 * Clicks a board's places and buttons the moment that a finger lifts. Left alone, the browser first searches
 * around the finger, acts out a mouse and moves the focus, which on a slow phone takes longer than the move.
 */
export function quickenTaps(): void {
  let press: { x: number; y: number; at: number } | null = null;
  let scrolledAt = -SCROLL_SETTLES_MS;

  function onStart(event: TouchEvent) {
    const { touches, timeStamp: at, target } = event;
    const mayTap = touches.length === 1 && at - scrolledAt >= SCROLL_SETTLES_MS && isQuick(target);
    press = mayTap ? { x: touches[0].clientX, y: touches[0].clientY, at } : null;
    if (mayTap) event.stopPropagation();
  }

  function onMove({ clientX, clientY }: PointerEvent) {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) >= DRAG_STARTS_PX.touch) press = null;
  }

  function onEnd(event: TouchEvent) {
    const tap = press && event.cancelable && event.timeStamp - press.at < LONG_PRESS_MS ? press : null;
    press = null;
    // The browser's own tap is what puts a phone's keyboard away.
    if (!tap || document.activeElement instanceof HTMLInputElement) return;
    event.preventDefault();
    event.stopPropagation();
    event.target?.dispatchEvent(
      new MouseEvent('click', { bubbles: true, detail: 1, clientX: tap.x, clientY: tap.y }),
    );
  }

  function onScroll({ timeStamp }: Event) {
    scrolledAt = timeStamp;
  }

  function drop(event: PointerEvent) {
    if (event.pointerType === 'touch' && isQuick(event.target)) event.stopPropagation();
  }

  const first = { capture: true, passive: true };
  window.addEventListener('scroll', onScroll, first);
  window.addEventListener('touchstart', onStart, first);
  window.addEventListener('pointermove', onMove, first);
  window.addEventListener('touchend', onEnd, { capture: true });
  for (const type of ANIMATED) window.addEventListener(type, (event) => event.stopPropagation(), first);
  for (const type of UNUSED) window.addEventListener(type, drop, first);
}
