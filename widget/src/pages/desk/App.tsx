import { useCallback, useEffect, useState, type ReactElement } from "react";
import { fetchJson, tabMemory, type Failure } from "../../host";
import { FailureScreen, Loading, useReturn, useTitle } from "../../ui";
import type { DeskDoor } from "../../wire.gen";
import { forgetTyped, useAccountTexts } from "./accounts/form";
import { FirstRun, PasswordByLink, SignIn } from "./accounts/SignIn";
import { Desk } from "./Desk";
import { forgetDrafts } from "./drafts";
import { useHash } from "./settings/address";
import { SessionContext } from "./staff";
import { useTexts } from "./texts";

const REFRESH_MS = 30_000;

const lastSignedIn = tabMemory<string>("signedIn");

// The next person at this screen must not find a guest's half-typed details.
function forgetAll(): void {
  forgetDrafts();
  forgetTyped();
}

async function readDoor(): Promise<DeskDoor> {
  const door = await fetchJson<DeskDoor>("GET", "/desk/door");
  if (door.role) {
    const name = door.name ?? "";
    if ((lastSignedIn.read() ?? name) !== name) forgetAll();
    lastSignedIn.write(name);
  }
  return door;
}

/** Shows the desk to whoever is signed in, and keeps it current. */
export function App(): ReactElement {
  const { t } = useTexts();
  const words = useAccountTexts().t;
  const [door, setDoor] = useState<DeskDoor & { lapsed?: boolean }>();
  const [firstRun, setFirstRun] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const [revision, setRevision] = useState(0);
  const [, link, token = ""] = /^#(first-run|new-password)=(.*)/.exec(useHash()) ?? [];
  const refresh = useCallback(() => setRevision((before) => before + 1), []);
  const onLapsed = useCallback(
    () => setDoor((before) => (before?.role ? { ...before, role: undefined, lapsed: true } : before)),
    [],
  );
  useTitle(t.title);

  useEffect(() => void readDoor().then(setDoor, setFailure), []);

  // An owner may have changed the role, or another tab signed in as someone else. The desk's own calls notice a lapse, and any trouble.
  const isIn = !!door?.role;
  useEffect(() => {
    if (!isIn || revision === 0) return;
    let current = true;
    readDoor().then(
      (now) => current && now.role && setDoor(now),
      () => {},
    );
    return () => {
      current = false;
    };
  }, [isIn, revision]);

  useReturn(refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  async function enter(): Promise<void> {
    const entered = await readDoor();
    if (link) history.replaceState(null, "", location.pathname + location.search);
    setFirstRun(link === "first-run" && !door?.hasOwner);
    setDoor(entered);
  }

  async function signedOut(): Promise<void> {
    forgetAll();
    setDoor(await readDoor());
  }
  // Only the server can drop the cookie, so a sign-out that failed must not look like one that worked.
  const signOut = (): void => void fetchJson("DELETE", "/desk/session").then(signedOut).catch(setFailure);

  if (failure) {
    const title = isIn ? t.stillSignedIn : t.unreachable;
    return <FailureScreen title={title} failure={failure} onRetry={() => location.reload()} />;
  }
  if (!door) return <Loading>{t.loading}</Loading>;
  if (link === "first-run" && !door.hasOwner) return <FirstRun token={token} onSignedIn={enter} />;
  if (link === "new-password") return <PasswordByLink token={token} onSignedIn={enter} />;
  if (!isIn) {
    const warning = door.lapsed ? words.lapsed : link && words.refusals.deadLink;
    return <SignIn door={door} warning={warning} onSignedIn={enter} />;
  }
  const name = door.name ?? "";
  return (
    <SessionContext.Provider value={{ name, isOwner: door.role === "owner", firstRun, revision, refresh, onLapsed }}>
      <Desk key={name} onSignOut={signOut} />
    </SessionContext.Provider>
  );
}
