// Generated from pyrules/protocol/messages.py by `python -m pyrules.protocol.typescript`.

export type Host = {
  has_actors?: boolean;
  has_scenes?: boolean;
  has_chat?: boolean;
  owns_document?: boolean;
  lists_campaigns?: boolean;
};

export type OpenRequest = {
  host: Host;
  blobs?: Record<string, string | null>;
  archive?: Array<string>;
  language?: string;
  translation?: Record<string, string>;
};

export type OpenReply = {
  refused?: string;
  need?: Array<string>;
  empty?: boolean;
  problems?: Array<string>;
  outdated?: boolean;
};

export type FoundryToken = {
  id: string;
  actor?: Record<string, any> | null;
  hidden?: boolean;
};

export type Viewer = {
  gm?: boolean;
  characters?: Array<string>;
};

export type SendRequest = {
  system?: string;
  secret?: string;
  actors?: Array<Record<string, any>>;
  token?: FoundryToken | null;
  id: string;
  at?: number;
  sender: Viewer;
  command: string;
  args?: Record<string, any>;
};

export type Download = {
  name: string;
  type: string;
  text: string;
};

export type Again = {
  command: string;
  args: Record<string, any>;
};

export type OpenRoll = {
  faces: number;
  results: Array<number>;
  distinct: boolean;
};

export type Post = {
  id: string;
  fresh: boolean;
  to: Array<string> | null;
  html: string;
  gm_html: string;
  rolls: Array<OpenRoll>;
};

export type Fragment = {
  to: Array<string> | null;
  title: string;
  html: string;
};

export type SendReply = {
  refused?: string;
  need?: Array<string>;
  put?: Record<string, string>;
  checkpoint?: boolean;
  notice?: string;
  dialog?: string;
  go?: Record<string, string> | null;
  download?: Download | null;
  again?: Again | null;
  progress?: number | null;
  posts?: Array<Post>;
  publish?: Record<string, Fragment | null>;
};

export type RollbackRequest = {
  id: string;
};

export type Reply = {
  refused?: string;
  need?: Array<string>;
};

export type CheckpointRequest = Record<never, never>;

export type Writes = {
  archive?: Record<string, string>;
  put?: Record<string, string>;
  drop?: Array<string>;
};

export type CheckpointReply = {
  refused?: string;
  need?: Array<string>;
  writes?: Writes;
};

export type ViewRequest = {
  system?: string;
  secret?: string;
  actors?: Array<Record<string, any>>;
  token?: FoundryToken | null;
  viewer: Viewer;
  place?: Record<string, any>;
  blobs?: Record<string, string | null>;
};

export type ViewReply = {
  refused?: string;
  need?: Array<string>;
  html?: string;
};

export type ExportRequest = {
  part?: number;
  backup?: boolean;
  blobs?: Record<string, string | null>;
};

export type ExportReply = {
  refused?: string;
  need?: Array<string>;
  name?: string;
  parts?: number;
  blobs?: Record<string, string>;
};

export type UploadRequest = {
  part?: number;
  blobs?: Record<string, string | null>;
};

export type RestoreRequest = Record<never, never>;

export type RestoreReply = {
  refused?: string;
  need?: Array<string>;
  blobs?: Record<string, string>;
  progress?: number;
  done?: boolean;
  name?: string;
  problems?: Array<string>;
};

export type PostsRequest = Record<never, never>;

export type PostsReply = {
  refused?: string;
  need?: Array<string>;
  posts?: Array<Post>;
};

export type PublishedRequest = {
  after?: string | null;
};

export type PublishedReply = {
  refused?: string;
  need?: Array<string>;
  publish?: Record<string, Fragment | null>;
  last?: string;
};

export type PathsRequest = {
  system: string;
};

export type PathsReply = {
  refused?: string;
  need?: Array<string>;
  actor?: Array<string>;
  item?: Array<string>;
};

export type Operations = {
  open: { request: OpenRequest; reply: OpenReply };
  send: { request: SendRequest; reply: SendReply };
  rollback: { request: RollbackRequest; reply: Reply };
  checkpoint: { request: CheckpointRequest; reply: CheckpointReply };
  view: { request: ViewRequest; reply: ViewReply };
  export: { request: ExportRequest; reply: ExportReply };
  upload: { request: UploadRequest; reply: Reply };
  restore: { request: RestoreRequest; reply: RestoreReply };
  posts: { request: PostsRequest; reply: PostsReply };
  published: { request: PublishedRequest; reply: PublishedReply };
  paths: { request: PathsRequest; reply: PathsReply };
};

export type Op = keyof Operations;

export type Request<O extends Op> = { op: O } & Operations[O]["request"];

export type ReplyTo<O extends Op> = Operations[O]["reply"];

export type Ask = <O extends Op>(request: Request<O>) => Promise<ReplyTo<O>>;
