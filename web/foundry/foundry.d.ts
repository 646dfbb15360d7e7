// What this module adds to the community's Foundry types, and what those lack.

export {};

declare global {
  /** One campaign's store, and the lock on it. */
  interface Vault {
    pack: string;
    made: number;
    /** The key's fingerprint. */
    lock: string;
    /** The key, sealed with the passphrase. */
    wrapped?: { salt: string; key: string };
    /** The key itself, if the GM trusts the table. */
    key?: string;
  }

  type StoredFragment = import("../shared/protocol.js").Fragment & { vault: string; key: string };

  /** Sealed with every private thing: its characters, and the players who can open it. */
  type Readers = { to: string[]; readers: string[] };
  /** `lock` names the campaign's key. */
  type Sealed<Body> = { lock: string; sealed: string; holds?: Body };
  type CardBody = { html: string };
  type PageBody = { fragments: StoredFragment[] };
  /** A page holds one fragment in the clear, or else some of one `kind`, sealed. */
  type PageFlags = { vault: string; kind?: string } & Partial<StoredFragment & Sealed<PageBody>>;

  const LARGEST_SAVE_MB: number;

  type ActorPack = foundry.documents.collections.CompendiumCollection<"Actor">;

  interface SettingConfig {
    "pf2e.metagame_tokenSetsNameVisibility": boolean;
    "foreboding.hideNames": boolean;
    "foreboding.openOnSelect": boolean;
    "foreboding.followScenes": boolean;
    "foreboding.followTime": boolean;
    "foreboding.vaults": { current?: string; all?: Vault[] };
    "foreboding.referee": { user?: string; tab?: string; since?: number };
    "foreboding.posted": { vault?: string; card?: string };
    "foreboding.guides": { id?: string; edition?: string; last?: string; owners?: string };
    "foreboding.keys": Record<string, string>;
  }

  interface FlagConfig {
    ChatMessage: { foreboding?: { card: string; drawn: string } & Partial<Sealed<CardBody>> };
    JournalEntry: { foreboding?: { blob: string; sealed: string } };
    JournalEntryPage: { foreboding?: PageFlags };
    Actor: { foreboding?: { kind?: string }; dnd5e?: { originalActor?: string } };
  }

  /** The types check a uuid's spelling, which can't be done for one that arrives as text. */
  type Uuid = `Actor.${string}`;

  interface RequiredModules {
    foreboding: true;
  }

  /** From the types' v14 branch. */
  namespace V14 {
    interface ChatLog {
      CHAT_COMMANDS: Record<string, { rgx: RegExp; fn: (command: string, match: string[]) => false }>;
    }
    interface Canvas {
      level?: { id: string; elevation: { base: number } } | null;
    }
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getSceneControlButtons: (
        controls: Record<string, foundry.applications.ui.SceneControls.Control>,
      ) => void;
      diceSoNiceReady: (dice3d: { addColorset(colorset: Record<string, string>): unknown }) => void;
      "foreboding.ready": (api: object) => void;
      "foreboding.card": (message: ChatMessage.Implementation) => void;
      "foreboding.command": (command: string, user: User.Implementation) => void;
      "foreboding.drawn": (message: ChatMessage.Implementation, element: HTMLElement) => void;
      "foreboding.opened": () => void;
      "foreboding.published": () => void;
      "foreboding.setting": (key: string) => void;
    }
  }
}
