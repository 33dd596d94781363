/** The corners of a star around the origin, for a polygon. With equal radii it is a regular figure. */
export function star(rays: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * rays }, (_, corner) => {
    const angle = (Math.PI * corner) / rays;
    const radius = corner % 2 === 0 ? outer : inner;
    return `${(radius * Math.sin(angle)).toFixed(2)},${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return corners.join(' ');
}

/** The star of khatam work, made of two triangles. */
export function hexagram(radius: number): string {
  return star(6, radius, radius / Math.sqrt(3));
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
