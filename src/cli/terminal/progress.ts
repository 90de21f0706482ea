import { SingleBar } from 'cli-progress';

/** A progress bar on stderr, if that is a terminal, with log lines scrolling by above it. */
export class Progress {
  private readonly bar: SingleBar | null;

  constructor(wanted: boolean) {
    const options = { format: '{bar} {percentage}%  {note}', barsize: 24, clearOnComplete: true, linewrap: true };
    this.bar =
      wanted && process.stderr.isTTY
        ? new SingleBar({ ...options, barCompleteChar: '█', barIncompleteChar: '░' })
        : null;
    this.bar?.start(1, 0, { note: '' });
  }

  update(share: number, note: string): void {
    this.bar?.update(Math.min(share, 1), { note });
  }

  log(line: string): void {
    process.stderr.write(this.bar ? `\r\x1b[K${line}\n` : `${line}\n`);
  }

  stop(): void {
    this.bar?.stop();
  }
}
