/** Lets the browser paint and answer the user between two long pieces of work. */
export const breathe = (): Promise<void> => new Promise((resume) => setTimeout(resume));
