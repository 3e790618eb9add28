export const javelinPenalty = (movePhases: number): number => (movePhases > 1 ? -movePhases : 0);

/** `hasFought` is in this same activation. Returning fire is always allowed. */
export const mayShoot = (
  hasShot: boolean,
  hasFought: boolean,
  returnsFire: boolean,
  atBaggage: boolean,
): boolean => !atBaggage && (returnsFire || !(hasShot || hasFought));

/** For infantry whose army list allows one. */
export const hasShieldWall = (formed: boolean, moves: number, worn: boolean, disordered: boolean): boolean =>
  formed ? moves <= 1 : moves === 0 && !worn && !disordered;

/** To shooting from the front. */
export const shieldWallPenalty = (stands: boolean): number => (stands ? -1 : 0);

/** In U. A deeper base is only for show. */
export const FORTIFICATION_DEPTH = 2;

/** `shooterBehind` is wholly behind the line of the target's front. */
export const fortificationProtects = (adjacent: boolean, shooterBehind: boolean): boolean =>
  adjacent && !shooterBehind;
