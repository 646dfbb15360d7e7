// What a user's client asks of the referee. The referee reads the documents that are named here, and asks Python.

import type { Fields, Host } from "../shared/host.js";
import type { PathsReply, PostsReply, SendReply, ViewReply } from "../shared/protocol.js";

/** A player may send only `command`, `args` and `token`. Documents go by their UUIDs. */
export type CommandRequest = {
  op?: undefined;
  command: string;
  args?: Fields;
  token?: string;
  dropped?: string[];
  joinsParty?: boolean;
  /** Tokens that players can see, or actors that have spoken. */
  seen?: string[];
  /** Those of them that have been revealed, or are in a fight. */
  met?: string[];
};

/** Where the GM who places tokens is looking. */
export type Spot = { scene: string; x: number; y: number; level?: { level: string; elevation: number } };

export type Placing = { card: string; group: { monster: string; number: number }[]; combat?: boolean };

export type PlayerRequest = CommandRequest | { op: "view"; place: Fields };

export type RefereeRequest =
  | CommandRequest
  | { op: "view"; place: Fields; token?: string }
  | { op: "place"; placing: Placing; spot: Spot }
  | { op: "export"; backup?: boolean }
  | { op: "restore"; file: File }
  | { op: "paths" | "posts" };

export type RefereeReply = SendReply &
  ViewReply &
  PathsReply &
  PostsReply & {
    /** The refusal is a fault's cause, which only a GM may read. */
    failed?: boolean;
    /** An exported save file. */
    file?: File;
    /** Where a save file was restored. */
    vault?: Vault;
  };

/** A request on its way, under an id that its repeats share. */
export type Envelope = { id: string; request: RefereeRequest };

/** The referee's word on a request: its reply, or that it is starting or at work. */
export type Answer = { id: string; reply?: RefereeReply; starting?: boolean };

/** What a GM's client and a player's do differently. */
export type Role = {
  send(request: CommandRequest): Promise<RefereeReply>;
  show(place: Fields): unknown;
  view?(place: Fields): Promise<ViewReply>;
  act: Host["host"];
};
