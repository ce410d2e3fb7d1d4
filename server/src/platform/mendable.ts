/** A failure that whoever runs the server can mend. The doctor shows its two halves apart. */
export class Mendable extends Error {
  constructor(
    readonly finding: string,
    readonly remedy: string,
  ) {
    super(`${finding} ${remedy}`);
  }
}
