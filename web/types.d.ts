// What the script and the program say to each other. `src/host/page/messages.rs` explains each.

type Phase = "down" | "move" | "up" | "cancel";
type Refusal = "full" | "denied";
type Area = [x: number, y: number, width: number, height: number];
type StoredFile = { name: string; text: string | null; changed: number };

type News =
  | { kind: "tick" | "blur" | "clipboard-refused" | "files" }
  | { kind: "mouse"; phase: Phase; button: number; x: number; y: number }
  | { kind: "touch"; phase: Phase; x: number; y: number; tip: number }
  | { kind: "wheel"; notches: number }
  | { kind: "key"; key: string; code: string; ctrl: boolean; alt: boolean; shift: boolean; repeat: boolean }
  | { kind: "typed"; erased: number; text: string }
  | { kind: "full-screen"; on: boolean }
  | { kind: "paste" | "link"; text: string }
  | { kind: "file-unread"; name: string; bytes: number }
  | { kind: "heard"; link: number; text: string }
  | { kind: "down"; link: number; barred: boolean }
  | { kind: "stored"; refusal: Refusal | null }
  | { kind: "changed"; files: StoredFile[] }
  | { kind: "taken"; folders: string[] }
  | { kind: "answer"; worker: number; text: string; done: boolean }
  | { kind: "worker-failed"; worker: number };

type Order =
  | { kind: "consume" | "sound" | "ask-for-paste" | "pick-files" | "forget-link" | "close" }
  | { kind: "store"; files: StoredFile[] }
  | { kind: "hold"; folders: string[] }
  | { kind: "start-worker" | "end-worker"; worker: number }
  | { kind: "ask"; worker: number; name: string; request: string }
  | { kind: "connect"; link: number; url: string }
  | { kind: "send"; link: number; text: string }
  | { kind: "hang-up"; link: number }
  | { kind: "copy" | "copy-link"; text: string }
  | { kind: "download"; path: string; name: string }
  | { kind: "full-screen" | "unsaved"; on: boolean }
  | { kind: "field"; area: Area | null }
  | { kind: "words"; language: string; title: string; turn: string; crash: string }
  | { kind: "wake"; after: number };

/** Tells the program, which may keep `event` from the browser. */
type Tell = (news: News, event?: Event) => void;
