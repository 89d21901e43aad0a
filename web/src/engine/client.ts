/** The page's side of the workers. One answers at once about the rules, while the other searches. */
import type { Input, JobName, Notice, Order, Output } from "./jobs";

/** The worker's script, which build.js fills in. */
declare const WORKER: string;

/** In milliseconds. A worker that takes longer to drop a job is replaced, and its table is lost. */
const PATIENCE = 600;

async function unpackLibrary(): Promise<ArrayBuffer> {
  const text = atob(document.getElementById("library")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

const library = unpackLibrary();
const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

interface Pending {
  order: Order;
  /** Absent once the job is cancelled. */
  hear?: (notice: Notice) => void;
}

class Engine {
  private worker = this.start();
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  private async start(): Promise<Worker> {
    const worker = new Worker(script);
    worker.onmessage = ({ data: notice }: MessageEvent<Notice>) => {
      const job = this.pending.get(notice.id);
      if (notice.done) this.pending.delete(notice.id);
      job?.hear?.(notice);
    };
    worker.onerror = () => this.fail("the solver stopped working");
    worker.postMessage({ library: await library });
    return worker;
  }

  private send(order: Order): void {
    this.worker
      .then((worker) => worker.postMessage(order))
      .catch((error: Error) => this.fail(`this browser can’t run the solver: ${error.message}`));
  }

  private fail(error: string): void {
    for (const [id, job] of this.pending) job.hear?.({ id, error });
    this.pending.clear();
  }

  private restart(): void {
    void this.worker.then((worker) => worker.terminate());
    this.worker = this.start();
    for (const [id, job] of this.pending) {
      if (job.hear) this.send(job.order);
      else this.pending.delete(id);
    }
  }

  /** Starts a job, and gives the function that cancels it. */
  run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    onReply: (reply: Output<Name>, done: boolean) => void,
    onError: (error: Error) => void,
  ): () => void {
    const id = ++this.lastId;
    const job: Pending = {
      order: { id, name, input },
      hear({ reply, done = false, error }) {
        if (error !== undefined) onError(new Error(error));
        else if (reply !== undefined) onReply(reply as Output<Name>, done);
      },
    };
    this.pending.set(id, job);
    this.send(job.order);
    return () => {
      job.hear = undefined;
      this.send({ cancel: id });
      setTimeout(() => this.pending.has(id) && this.restart(), PATIENCE);
    };
  }

  /** A job's last reply. */
  ask<Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      this.run(name, input, (reply, done) => done && resolve(reply), reject);
    });
  }
}

export const rules = new Engine();
export const solver = new Engine();
