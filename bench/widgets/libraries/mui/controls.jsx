import CloseIcon from '@mui/icons-material/Close';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import MoreVertIcon from '@mui/icons-material/MoreVert';
import * as M from '@mui/material';
import { RichTreeView } from '@mui/x-tree-view';
import {
  FOLDERS,
  namesOf,
  ordersOn,
  PAGES,
  ROW_COMMANDS,
  SECTIONS,
  sorted,
  TABS,
  toggled,
} from 'bench/control-data.js';
import { SettingLine, Terms, useDialog, useRowSelection, useSwitches } from 'bench/controls.jsx';
import { page, useReported } from 'bench/react.jsx';
import { useState } from 'react';
import { useDropzone } from 'react-dropzone';

export const switches = page(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <M.FormControlLabel key={name} label={name} control={<M.Switch {...state} onChange={flip} />} />
  )),
);

export const settings = page(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <SettingLine key={name} name={name}>
      <M.Switch {...state} onChange={flip} />
    </SettingLine>
  )),
);

export const checkbox = page(() => {
  const [on, set] = useReported(false);
  return <M.FormControlLabel label={<Terms />} control={<M.Checkbox checked={on} onChange={() => set(!on)} />} />;
});

export const tree = page(() => {
  const [open, set] = useReported(['Pictures'], sorted);
  return (
    <RichTreeView
      items={FOLDERS}
      expansionTrigger="iconContainer"
      expandedItems={open}
      onExpandedItemsChange={(_, ids) => set(ids)}
    />
  );
});

export const treeSelection = page(() => {
  const [, set] = useReported(null);
  return (
    <RichTreeView
      items={FOLDERS}
      expansionTrigger="iconContainer"
      defaultExpandedItems={['Pictures']}
      onItemClick={(event, id) => event.target.closest('svg') || set(id)}
    />
  );
});

export const accordion = page(() => {
  const [open, set] = useReported(['Shipping'], sorted);
  return SECTIONS.map((name) => (
    <M.Accordion key={name} expanded={open.includes(name)} onChange={() => set(toggled(open, name))}>
      <M.AccordionSummary expandIcon={<ExpandMoreIcon />}>
        <M.Typography component="span">{name}</M.Typography>
      </M.AccordionSummary>
      <M.AccordionDetails>Ask us about it.</M.AccordionDetails>
    </M.Accordion>
  ));
});

export const tabs = page(() => {
  const [tab, set] = useReported(TABS[0]);
  return (
    <M.Tabs value={tab} onChange={(_, name) => set(name)}>
      {TABS.map((name) => (
        <M.Tab key={name} label={name} value={name} />
      ))}
    </M.Tabs>
  );
});

const Orders = ({ at = 1, head, first, last }) => (
  <M.TableContainer component={M.Paper}>
    <M.Table>
      <M.TableHead>
        <M.TableRow>
          {head && <M.TableCell padding="checkbox">{head}</M.TableCell>}
          <M.TableCell>Order</M.TableCell>
          <M.TableCell>Customer</M.TableCell>
          {last && <M.TableCell />}
        </M.TableRow>
      </M.TableHead>
      <M.TableBody>
        {ordersOn(at).map(({ id, customer }) => (
          <M.TableRow key={id}>
            {first && <M.TableCell padding="checkbox">{first(id)}</M.TableCell>}
            <M.TableCell>{id}</M.TableCell>
            <M.TableCell>{customer}</M.TableCell>
            {last && <M.TableCell>{last(id)}</M.TableCell>}
          </M.TableRow>
        ))}
      </M.TableBody>
    </M.Table>
  </M.TableContainer>
);

export const rowMenus = page(() => {
  const [, set] = useReported(null);
  const [menu, setMenu] = useState();
  const run = (command) => {
    set(`${command} ${menu.id}`);
    setMenu();
  };
  const dots = (id) => (
    <M.IconButton onClick={(event) => setMenu({ id, anchor: event.currentTarget })}>
      <MoreVertIcon />
    </M.IconButton>
  );
  return (
    <>
      <Orders last={dots} />
      <M.Menu open={Boolean(menu)} anchorEl={menu?.anchor} onClose={() => setMenu()}>
        {ROW_COMMANDS.map((command) => (
          <M.MenuItem key={command} onClick={() => run(command)}>
            {command}
          </M.MenuItem>
        ))}
      </M.Menu>
    </>
  );
});

export const rowBoxes = page(() => {
  const { selected, isAll, isSome, flip, flipAll } = useRowSelection();
  return (
    <Orders
      head={<M.Checkbox checked={isAll} indeterminate={isSome} onChange={flipAll} />}
      first={(id) => <M.Checkbox checked={selected.includes(id)} onChange={() => flip(id)} />}
    />
  );
});

export const pager = page(() => {
  const [at, set] = useReported(1);
  return (
    <>
      <M.Typography variant="h5">Orders</M.Typography>
      <Orders at={at} />
      <M.Pagination count={PAGES} page={at} onChange={(_, to) => set(to)} />
    </>
  );
});

export const dialog = page(() => {
  const { isOpen, change, save } = useDialog();
  return (
    <>
      <M.Button onClick={() => change(true)}>Edit profile</M.Button>
      <M.Dialog open={isOpen} onClose={() => change(false)} fullWidth>
        <M.DialogTitle>Profile</M.DialogTitle>
        <M.IconButton onClick={() => change(false)} sx={{ position: 'absolute', right: 8, top: 8 }}>
          <CloseIcon />
        </M.IconButton>
        <M.DialogActions>
          <M.Button onClick={save}>Save</M.Button>
        </M.DialogActions>
      </M.Dialog>
    </>
  );
});

export const uploadButton = page(() => {
  const [names, set] = useReported([]);
  return (
    <>
      <M.Button component="label" variant="contained">
        Choose file
        <input type="file" hidden onChange={(event) => set(namesOf(event.target.files))} />
      </M.Button>
      <p>{names}</p>
    </>
  );
});

export const dropZone = page(() => {
  const [names, set] = useReported([]);
  const { getRootProps, getInputProps } = useDropzone({ onDrop: (files) => set(namesOf(files)) });
  return (
    <>
      <M.FormLabel>Attachments</M.FormLabel>
      <M.Paper {...getRootProps()} variant="outlined" sx={{ p: 4 }}>
        <input {...getInputProps()} />
        <p>Drop files here</p>
      </M.Paper>
      <p>{names}</p>
    </>
  );
});
