/** An error that Excel itself would give, with the code that reaches the add-in. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string = code,
  ) {
    super(`${code}: ${message}`);
  }
}

/** The add-in used something that this host does not model. It fails the test, however the add-in reacts. */
export class NotModelled extends Error {}
