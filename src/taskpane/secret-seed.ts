/** R40: a seed that no player can guess. */
export const secretSeed = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
