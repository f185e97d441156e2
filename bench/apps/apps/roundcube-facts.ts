import { type Fact, fact } from '../app.ts';

interface Message {
  folder: string;
  flags: string[];
  headers: Record<string, string | undefined>;
  body: string;
  attachments: string[];
}

/** What `roundcube-site/state.py` prints. */
export interface State {
  folders: string[];
  messages: Message[];
  /** Of each message that the SMTP server took. */
  recipients: string[][];
  contacts: { name: string; email: string; vcard: string | null }[];
  /** A serialised PHP array. */
  preferences: string;
}

const UNTOUCHED = ['Budget for spring', 'Conference slides', 'Invoice 2057', 'Office closed on Monday'];

export function factsOf({ folders, messages, recipients, contacts, preferences }: State): Fact[] {
  const copies = (subject: string): Message[] => messages.filter(({ headers }) => headers.subject === subject);
  const places = (subject: string): string[] => copies(subject).map(({ folder }) => folder);
  const sent = (subject: string): Message | undefined => copies(subject).find(({ folder }) => folder === 'Sent');
  const deliveredTo = (address: string): boolean => recipients.some((list) => list.join() === address);
  const [booking, reply] = [sent('Room booking'), sent('Re: Lunch on Friday?')];
  const flagged = messages.filter(({ flags }) => flags.includes('Flagged')).map(({ headers }) => headers.subject);
  const lena = contacts.find(({ name }) => name === 'Lena Fischer');
  const has = (person: string): boolean => contacts.some(({ name }) => name === person);
  const preference = (key: string): string | undefined => preferences.match(new RegExp(`"${key}";\\w:(\\d+)`))?.[1];
  return [
    fact(
      'the sent message',
      ['send'],
      [deliveredTo('hana@example.com'), booking?.headers['x-priority'], booking?.body.trim()],
      [true, '2 (High)', 'The big room is ours on Monday.'],
    ),
    fact(
      'the reply',
      ['reply'],
      [
        deliveredTo('marco@example.com'),
        reply?.headers['disposition-notification-to'],
        reply?.body.includes('Yes, see you at noon.'),
      ],
      [true, 'Toni Tester <tester@example.com>', true],
    ),
    fact(
      'the attachments',
      [],
      messages.flatMap(({ attachments }) => attachments),
      [],
    ),
    fact('the filed invoice', ['move'], places('Invoice 2041'), ['Receipts']),
    fact('the flagged messages', ['flag'], flagged, ['Contract renewal']),
    fact('the deleted message', ['delete'], places('Ten tips for tomatoes'), ['Trash']),
    fact(
      'the other messages',
      [],
      UNTOUCHED.map(places),
      UNTOUCHED.map(() => ['INBOX']),
    ),
    fact(
      'the new contact',
      ['new-contact'],
      [lena?.email, lena?.vcard?.match(/^TEL;type=cell:(\S+)/im)?.[1]],
      ['lena@example.com', '555-0142'],
    ),
    fact('the deleted contact', ['delete-contact'], has('Owen Clarke'), false),
    fact('the other contacts', [], ['Priya Nair', 'Marco Bellini', 'Hana Sato'].map(has), [true, true, true]),
    fact(
      'the new folder',
      ['new-folder'],
      folders.filter((name) => name.includes('Website')),
      ['Projects/Website'],
    ),
    fact('the preferences', ['preferences'], ['prettydate', 'refresh_interval'].map(preference), ['0', '300']),
  ];
}
