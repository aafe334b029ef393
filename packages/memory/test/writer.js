// Stores exchanges, replaces a document and removes turns, and prints a line for each once it is acknowledged.
// Usage: node writer.js DATABASE NAME ROUNDS. It starts when its input ends.
import { readFileSync, writeSync } from 'node:fs';
import { Conversations, Library, UserDatabase } from '../dist/index.js';

const [path, name, rounds] = process.argv.slice(2);
const say = (line) => writeSync(1, `${line}\n`);
say('ready');
readFileSync(0);

const database = new UserDatabase(path);
const [turns, library] = [new Conversations(database), new Library(database)];
for (let round = 0; round < Number(rounds); round++) {
  const conversation = `${name}-${round}`;
  const turn = { conversation, at: new Date().toISOString(), mentions: [], attachments: [], text: conversation };
  const attachments = [{ path: 'notes.txt', text: `${conversation} holds this line\n`.repeat(200) }];
  turns.add([
    { ...turn, role: 'user', attachments },
    { ...turn, role: 'assistant' },
  ]);
  say(`stored ${conversation}`);
  const passages = Array.from({ length: 20 }, (_, i) => ({ heading: `Part ${i}`, text: conversation }));
  library.add([{ source: name, title: String(round), passages }], turn.at);
  say(`replaced ${round}`);
  if (round % 4 === 3) {
    say(`removing ${conversation}`);
    turns.remove({ conversation });
    say(`removed ${conversation}`);
  }
}
database.close();
