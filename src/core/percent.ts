export function percent(share: number): string {
  return `${(100 * share).toFixed(0)}%`;
}

export function signedPercent(share: number): string {
  const size = percent(Math.abs(share));
  return size === '0%' ? size : `${share < 0 ? '−' : '+'}${size}`;
}
