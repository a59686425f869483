// Questions to the server.

export const $ = (id) => document.getElementById(id);

export async function ask(question, body = {}) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`api/${question}`, { method: "POST", headers, body: JSON.stringify(body) });
    return await response.json();
  } catch {
    return { faults: [{ level: "error", message: "the server does not answer", fix: "Your text is kept here." }] };
  }
}

// Runs `work` once calls have paused for `delay` ms, never twice at once, and again if it was called meanwhile.
export function paced(work, delay) {
  let timer, running, again;
  async function run() {
    again = running;
    if (running) return;
    running = true;
    try {
      await work();
    } finally {
      running = false;
      if (again) run();
    }
  }
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  };
}
