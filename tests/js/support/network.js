/** A leaderboard for one player, behind a network whose every step the test chooses. */
export class Network {
  /** The result that the server holds, by day. */
  held = new Map();
  closed = new Set();
  /** Requests that have been sent, and whose sender has heard nothing yet. */
  underWay = [];
  onDeleted = () => {};

  /** Stands in for `fetch`. The test's tabs name themselves in place of a language. */
  fetch = (url, { method, body, headers }) =>
    new Promise((resolve, reject) => {
      const tab = headers["Accept-Language"];
      this.underWay.push({ tab, method, url, body: body && JSON.parse(body), resolve, reject });
    });

  /** Takes a request one step on: to the server, or from there back to its sender. */
  advance(request) {
    if (!request.response) return void (request.response = this.#handle(request));
    this.forget(request);
    request.resolve(request.response);
  }

  /** The connection drops, before the server has the request or after. */
  cut(request) {
    this.forget(request);
    request.reject(new TypeError("Failed to fetch"));
  }

  forget(request) {
    this.underWay = this.underWay.filter((each) => each !== request);
  }

  #handle({ method, url, body }) {
    const day = body?.day ?? /days\/([\d-]+)/.exec(url)?.[1];
    const standing = { rank: 1, players: 1, par: 1 };
    const held = this.held.get(day);
    if (method === "DELETE") {
      for (const each of day ? [day] : [...this.held.keys()]) this.held.delete(each);
      this.onDeleted(day);
      return new Response(null, { status: 204 });
    }
    if (url.includes("/me/")) return Response.json({ results: [...this.held], circles: [] });
    if (method === "GET") {
      const counted = { move_count: held?.moves.length };
      if (!held) return Response.json({ code: "not_found", message: "" }, { status: 404 });
      return Response.json({ ...standing, ...held, ...counted, closed: this.closed.has(day) });
    }
    if (body.name === "Admin") {
      return Response.json({ code: "name_not_allowed", message: "Not that." }, { status: 400 });
    }
    if (this.closed.has(day)) {
      return Response.json({ ...standing, status: "late", best: body.moves.length });
    }
    const isBetter = !held || body.moves.length < held.moves.length;
    const moves = isBetter ? body.moves : held.moves;
    this.held.set(day, { moves, name: isBetter ? body.name : body.name || held.name });
    return Response.json({ ...standing, status: isBetter ? "ranked" : "kept", best: moves.length });
  }
}
