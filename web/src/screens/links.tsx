import { Icon } from "../drawing/icons";
import type { Listed } from "../generated/protocol";
import { linkTo } from "../routes";

export function Cards({ entries }: { entries: Listed[] }) {
  return (
    <ul class="cards">
      {entries.map(({ title, about, request }) => (
        <li key={linkTo(request)}>
          <a href={linkTo(request)}>
            <b>{title}</b> {about && <small>{about}</small>}
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function NextUp({ title, about, request }: Listed) {
  return (
    <a class="next-up" href={linkTo(request)}>
      <small>{about}</small> <b>{title}</b>
      <Icon name="next" />
    </a>
  );
}
