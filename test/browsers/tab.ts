/** The little that the scenarios ask of a browser, so that any driver can run them. */
export interface Tab {
  open(address: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page. Its argument and its result travel as JSON. */
  evaluate<Given, Result>(work: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  /** A real click of the mouse, at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  /** Real key presses, into whatever has the focus. */
  type(text: string): Promise<void>;
  /** Ends the browser. */
  quit(): Promise<void>;
}
