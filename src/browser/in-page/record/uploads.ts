// Files that are chosen or dropped. A page learns only their names and contents.

import { zoneFor } from '../uploads.ts';
import { LARGEST_UPLOAD, type Named } from './messages.ts';
import { named, report, send } from './outlet.ts';
import { titleOf } from './targets.ts';

let opened: { input: Element; target: Named } | undefined;

/** `opener` is what the person clicked. That click is a part of the upload, or of nothing if the chooser is cancelled. */
export function chooserOpens(input: HTMLInputElement, opener: { id: string; element: Element } | undefined): void {
  if (!opener || opened?.input === input) return;
  send({ type: 'retract', id: opener.id });
  opened = { input, target: named(opener.element, 'upload', input.isConnected ? input : undefined) };
}

export function forgetChooser(): void {
  opened = undefined;
}

/** An event that a script made counts only for the chooser that the person has just opened. */
export function filesChosen(input: HTMLInputElement, isTrusted: boolean): void {
  const target = opened?.input === input ? opened.target : isTrusted && input.isConnected && named(input, 'upload');
  opened = undefined;
  if (target) reportFiles(target, [...(input.files ?? [])]);
}

export function filesDropped(zone: Element, files: File[]): void {
  const title = titleOf(zone) ?? zone;
  const target = named(zone, 'upload', zoneFor(title));
  // With no field or button of that name, a run takes the words for the text of a zone.
  const hasName = target.wordings.some((words) => !words.includes('css='));
  reportFiles(hasName || !zoneFor(title) ? target : named(title, 'point'), files);
}

function reportFiles(target: Named, files: File[]): void {
  if (files.length === 0) return;
  const upload = report({ type: 'upload', target, files: files.map(({ name }) => name) });
  for (const [index, file] of files.entries()) {
    const reader = new FileReader();
    reader.onloadend = (): void =>
      send({ type: 'file', upload, index, base64: (reader.result as string | null)?.replace(/^.*,|^data:$/s, '') });
    if (file.size > LARGEST_UPLOAD) send({ type: 'file', upload, index });
    else reader.readAsDataURL(file);
  }
}
