const reduced = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersStillness = (): boolean => reduced.matches;

/** Runs a script-driven animation, unless the person has asked for reduced motion. */
export function animate(element: Element | null, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  if (!prefersStillness()) element?.animate(frames, { easing: 'cubic-bezier(.2,.7,.3,1)', ...options });
}

/** Makes an element that is already in its place seem to arrive from `origin`. */
export function flyFrom(element: Element | null | undefined, origin: DOMRect | undefined): void {
  if (!element || !origin) return;
  const place = element.getBoundingClientRect();
  const x = origin.x + origin.width / 2 - (place.x + place.width / 2);
  const y = origin.y + origin.height / 2 - (place.y + place.height / 2);
  const scale = origin.height / (place.height || 1);
  const start = { transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${x < 0 ? -14 : 14}deg)` };
  animate(element, [start, { transform: 'none' }], { duration: 420 });
}
