import { createContext, useContext, useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useEffectEvent } from "../../../../ui";
import type { HotelFault, HotelFile } from "../../../../wire.gen";
import { Read } from "../../parts";
import { useStaff } from "../../staff";
import { same, valueAt, withValue, type Key } from "./json";
import { editsOf, keepEdits, useEditsOf, type Edits, type Sections } from "./memory";
import { merge, type Clash, type Side } from "./merge";
import { isWithin, Spot } from "./Spot";

export interface DraftProps {
  /** What the edits are kept under. A screen uses its own id. */
  id: string;
  /** The sections that the form is about. Another is saved too if an edit reaches into it. */
  sections: string[];
  /** What to start from in place of the demo. */
  blank?: Sections;
  children: ReactNode;
}

export interface Draft extends Pick<DraftProps, "id" | "sections"> {
  file: Spot;
  /** The sections as they were last read. */
  saved: Sections;
  edited: boolean;
  /** The language in which the fields show what guests read, if it is not the hotel's. */
  translating?: string;
  translate: (language?: string) => void;
  isDemo: boolean;
  /** Fields say what they lack only after a first try to save. */
  tried: boolean;
  /** A photo is on its way to an entry, which must stay where it is meanwhile. */
  uploading: boolean;
  whileUploading: (work: Promise<void>) => Promise<void>;
  /** The faults that no field on the screen shows. */
  strayFaults: HotelFault[];
  /** Shows these faults and the fields' own, and goes to the first. It is true if there is none. */
  check: (faults?: HotelFault[]) => boolean;
  /** Moves the edits onto a newer hotel. Without a `winner`, a clash leaves them as they are. */
  rebase: (newer: HotelFile, winner?: Side) => Clash[];
  /** The sections to send. */
  outgoing: (newer: HotelFile) => Sections;
  /** Holds the fields still during a save, since what was typed then would be forgotten with the edits. */
  whileSaving: (work: Promise<void>) => Promise<void>;
  /** Forgets the edits, and goes on from `saved` if that is given. */
  reset: (saved?: HotelFile) => void;
}

const DraftContext = createContext<Draft | undefined>(undefined);
export const useHotelDraft = (): Draft => useContext(DraftContext)!;
export const useHotelFile = (): Spot => useHotelDraft().file;

export function HotelDraft(props: DraftProps): ReactElement {
  return <Read from={useStaff("get_hotel", {})}>{(read) => <Editor key={props.id} read={read} {...props} />}</Read>;
}

const pick = (file: Sections, names: string[]): Sections =>
  Object.fromEntries(names.flatMap((name) => (file[name] === undefined ? [] : [[name, file[name]]])));

/** Only the sections that differ are edits. The others go on following what is stored. */
function differing({ base, mine }: Edits): Edits | undefined {
  const names = Object.keys(mine).filter((name) => !same(base[name], mine[name]));
  return names.length > 0 ? { base: pick(base, names), mine: pick(mine, names) } : undefined;
}

function Editor({ id, sections, blank, read, children }: DraftProps & { read: HotelFile }): ReactElement {
  const edits = useEditsOf(id);
  const root = useRef<HTMLDivElement>(null);
  const [fresher, setFresher] = useState<{ than: HotelFile; hotel: HotelFile }>();
  const [faults, setFaults] = useState<HotelFault[]>([]);
  const [strayFaults, setStrayFaults] = useState<HotelFault[]>([]);
  const [tried, setTried] = useState(false);
  const [uploads, setUploads] = useState(0);
  const [translating, translate] = useState<string>();
  const saving = useRef(false);
  const hotel = fresher?.than === read ? fresher.hotel : read;
  const startsBlank = (hotel: HotelFile): boolean => !!blank && hotel.state !== "own";
  const sectionsOf = (hotel: HotelFile): Sections => (startsBlank(hotel) ? blank! : hotel.sections);
  const stored = sectionsOf(hotel);

  function change(path: Key[], change: (value: unknown) => unknown): void {
    if (saving.current) return;
    const { base, mine, sent } = editsOf(id) ?? {};
    const file = { ...stored, ...mine };
    const section = String(path[0]);
    const next = withValue(file, path, change(valueAt(file, path))) as Sections;
    const changed = differing({
      base: { ...(mine?.[section] === undefined && pick(stored, [section])), ...base },
      mine: { ...mine, [section]: next[section] },
    });
    keepEdits(id, changed && { ...changed, sent });
    const edited = path.join(".");
    setFaults((faults) => faults.filter(({ field }) => !isWithin(field, edited)));
  }

  function rebase(newer: HotelFile, winner?: Side): Clash[] {
    setFresher({ than: read, hotel: newer });
    const edits = editsOf(id);
    if (!edits) return [];
    const theirs = pick(sectionsOf(newer), Object.keys(edits.mine));
    const [mine, clashes] = merge(edits.base, edits.mine, theirs, winner ?? "mine");
    if (winner || clashes.length === 0) keepEdits(id, differing({ base: theirs, mine }));
    return winner ? [] : clashes;
  }
  // Edits are moved when the form opens and when it is saved, and never under someone's hands.
  const resume = useEffectEvent(() => void (edits && !edits.sent && queueMicrotask(() => rebase(read))));
  useEffect(() => resume(), []);

  function check(faults: HotelFault[] = []): boolean {
    flushSync(() => {
      setTried(true);
      setFaults(faults);
    });
    const invalid = [...(root.current?.querySelectorAll<HTMLElement>("[aria-invalid], [data-invalid]") ?? [])];
    const shows = ({ dataset }: HTMLElement, field: string): boolean =>
      dataset.invalid === "own" ? field === dataset.field : !!dataset.field && isWithin(field, dataset.field);
    setStrayFaults(faults.filter(({ field }) => !invalid.some((element) => shows(element, field))));
    for (const field of invalid) {
      for (let fold = field.closest("details"); fold; fold = fold.parentElement!.closest("details")) fold.open = true;
    }
    invalid[0]?.focus({ preventScroll: true });
    invalid[0]?.scrollIntoView({ block: "center" });
    return invalid.length === 0;
  }

  const draft: Draft = {
    id,
    sections,
    file: new Spot({
      file: { ...stored, ...edits?.mine },
      stored: startsBlank(hotel) ? {} : { ...stored, ...edits?.base },
      faults,
      change,
    }),
    saved: stored,
    edited: !!edits,
    translating,
    translate,
    isDemo: hotel.state === "demo" && !blank,
    tried,
    uploading: uploads > 0,
    whileUploading(work) {
      setUploads((count) => count + 1);
      return work.finally(() => setUploads((count) => count - 1));
    },
    whileSaving(work) {
      saving.current = true;
      return work.finally(() => (saving.current = false));
    },
    strayFaults,
    check,
    rebase,
    outgoing(newer) {
      const mine = editsOf(id)?.mine;
      return mine && !startsBlank(newer) ? mine : { ...pick(sectionsOf(newer), sections), ...mine };
    },
    reset(saved) {
      if (saved) setFresher({ than: read, hotel: saved });
      keepEdits(id);
      setTried(false);
      setFaults([]);
      setStrayFaults([]);
    },
  };
  return (
    <DraftContext.Provider value={draft}>
      <div ref={root} className="stack loose hotel-form">
        {children}
      </div>
    </DraftContext.Provider>
  );
}
