import { afterPaint } from '../afterPaint.ts';
import type { Point } from '../geometry.ts';
import './input.css';

/** How long the guard stays once the first tap has been drawn. */
const GUARD_MS = 350;
const PRESSED_POLL_MS = 50;

const CONTROL = 'button, a[href], summary';
const TAPPABLE = `${CONTROL}, [data-place], label, input, select, textarea, dialog`;
/** Marks a control, or a group of them, that people press quickly on purpose. */
const REPEATS = '[data-repeats]';
const SWALLOWED = ['mousedown', 'touchend', 'click'] as const;

/** Lies unseen under the finger after a tap, to take the second half of a double tap. */
let guard: HTMLElement;
let guarding = false;
/** The last tap, until it is too old to be half of a double one. */
let tap: Point | null = null;
let finger = false;
let pressed = false;

/**
 * Keeps the second half of a double tap from pressing a control again, or whatever has taken its place. Board places,
 * fields and `data-repeats` controls take both halves, so long as they stay under the finger. Keys and screen readers
 * do not aim at a point, so they never meet the guard.
 */
export function guardAgainstDoubleTaps(): void {
  guard = Object.assign(document.createElement('div'), { className: 'tap-guard' });
  new MutationObserver(keepOnTop).observe(document.body, { subtree: true, attributeFilter: ['open'] });
  for (const type of SWALLOWED) guard.addEventListener(type, swallow);
  window.addEventListener('pointerdown', onPress, true);
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, onRelease, true);
  window.addEventListener('click', onClick, true);
  window.addEventListener('keydown', onKeyDown, true);
}

/** For a board to call as it sends an action, after which the place that was tapped means something else. */
export function guardLastTap(): void {
  if (!tap || guarding) return;
  guarding = true;
  guard.classList.toggle('tap-guard-finger', finger);
  guard.style.transform = `translate(${tap.x}px, ${tap.y}px)`;
  // It may have left the page inside a dialog.
  if (!guard.isConnected) keepOnTop();
}

/** Nothing outside a modal dialog can be hit, so the guard follows one in and out. */
function keepOnTop(): void {
  const host = [...document.getElementsByTagName('dialog')].findLast(({ open }) => open) ?? document.body;
  if (guard.parentNode !== host) host.append(guard);
}

function forgetTap(): void {
  tap = null;
  guarding = false;
  guard.style.transform = '';
}

function onClick({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  if (detail === 0 || target === guard || !(target instanceof Element)) return;
  forgetTap();
  const thisTap = { x, y };
  tap = thisTap;

  const tapped = target.closest(TAPPABLE);
  if (tapped?.matches(CONTROL) && !tapped.closest(REPEATS)) guardLastTap();
  // The page is about to be laid out for its picture anyway.
  requestAnimationFrame(() => {
    if (tap !== thisTap || guarding) return;
    if (document.elementFromPoint(x, y)?.closest(TAPPABLE) !== tapped) guardLastTap();
  });

  function expire() {
    if (tap !== thisTap) return;
    // A press that began on the guard must end on it too.
    if (pressed) setTimeout(expire, PRESSED_POLL_MS);
    else forgetTap();
  }
  afterPaint(() => setTimeout(expire, GUARD_MS));
}

function onPress(event: PointerEvent): void {
  finger = event.pointerType !== 'mouse';
  pressed = event.target === guard && event.button === 0;
  if (pressed) event.stopPropagation();
}

function onRelease(): void {
  pressed = false;
}

/** A held key presses once. Space only repeats on a board, and elsewhere scrolls or types. */
function onKeyDown(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  if (!repeat || !(target instanceof Element) || target.closest(`${REPEATS}, textarea`)) return;
  if (key === 'Enter' || (key === ' ' && target.closest('[data-place]'))) swallow(event);
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}
