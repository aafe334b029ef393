/** The server is gone. The message is a clause that follows its name: `stopped with status 2`. */
export class ServerFailure extends Error {}

/** The server answered one request with an error, and is still running. */
export class ErrorResponse extends Error {
  constructor(
    message: string,
    readonly isUnsupported = false,
  ) {
    super(message);
  }
}
