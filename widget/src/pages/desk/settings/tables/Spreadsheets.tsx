import type { ReactElement } from "react";
import { useTableTexts } from "../../texts";
import { settingsLink, useSettingsAddress } from "../address";
import { SORTS } from "./memory";
import { TableImporter } from "./TableImporter";

export function Spreadsheets(): ReactElement {
  const { t } = useTableTexts();
  const step = useSettingsAddress()?.step;
  const sort = SORTS.find((sort) => sort === step) ?? SORTS[0];
  return (
    <>
      <div className="row tight table-sorts" role="group" aria-label={t.holds}>
        {SORTS.map((id) => (
          <a key={id} className="chip" href={settingsLink("spreadsheets", id)} aria-current={id === sort || undefined}>
            {t.sorts[id].name}
          </a>
        ))}
      </div>
      <TableImporter key={sort} sort={sort} />
    </>
  );
}
