/** The server is gone. The message is a clause that follows its name: `stopped with status 2`. */
export class ServerFailure extends Error {}

/** The server answered one request with an error, and lives on. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly isUnsupported = false,
  ) {
    super(message);
  }
}
