/** What a mail says, as plain text. Users' words are safe in any part of it. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  /** A button that leads to one of our own pages. */
  action?: { label: string; path: string };
}

/** A letter whose button gets a single-use token when it is sent. */
export type LinkLetter = Required<Letter>;
