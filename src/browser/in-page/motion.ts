/** The element or something in it is in an animation that will end. */
export function isMoving(element: Element, subtree = true): boolean {
  return element
    .getAnimations({ subtree })
    .some((animation) => animation.playState === 'running' && animation.effect?.getTiming().iterations !== Infinity);
}
