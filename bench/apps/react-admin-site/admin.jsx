import {
  Admin,
  ArrayInput,
  AutocompleteInput,
  BooleanField,
  BooleanInput,
  Create,
  DataTable,
  DateField,
  DateInput,
  Edit,
  EditButton,
  List,
  NumberInput,
  RadioButtonGroupInput,
  ReferenceField,
  ReferenceInput,
  Resource,
  required,
  SearchInput,
  SelectArrayInput,
  SelectInput,
  SimpleForm,
  SimpleFormIterator,
  TabbedForm,
  TextInput,
} from 'react-admin';
import { createRoot } from 'react-dom/client';

const call = (method) => async (resource, params) => {
  const response = await fetch(`/api/${method}`, { method: 'POST', body: JSON.stringify([resource, params]) });
  return response.json();
};
const METHODS = ['getList', 'getOne', 'getMany', 'create', 'update', 'updateMany', 'delete', 'deleteMany'];
const dataProvider = Object.fromEntries(METHODS.map((method) => [method, call(method)]));

const choices = (...names) => names.map((name) => ({ id: name, name }));
const STATUSES = choices('Draft', 'Review', 'Published');

const postFilters = [
  <SearchInput key="q" source="q" alwaysOn />,
  <SelectInput key="status" source="status" choices={STATUSES} />,
];

const postList = (
  <List filters={postFilters}>
    <DataTable>
      <DataTable.Col source="title" />
      <DataTable.Col source="author_id">
        <ReferenceField source="author_id" reference="authors" />
      </DataTable.Col>
      <DataTable.Col source="status" />
      <DataTable.Col source="due" field={DateField} />
      <DataTable.Col source="featured" field={BooleanField} />
      <DataTable.NumberCol source="views" />
      <DataTable.Col>
        <EditButton />
      </DataTable.Col>
    </DataTable>
  </List>
);

const postForm = (
  <TabbedForm>
    <TabbedForm.Tab label="Summary">
      <TextInput source="title" validate={required()} />
      <ReferenceInput source="author_id" reference="authors">
        <AutocompleteInput />
      </ReferenceInput>
      <SelectInput source="status" choices={STATUSES} />
      <DateInput source="due" />
    </TabbedForm.Tab>
    <TabbedForm.Tab label="Promotion">
      <BooleanInput source="featured" />
      <SelectArrayInput source="tags" choices={choices('Food', 'Travel', 'Music')} />
      <NumberInput source="views" />
    </TabbedForm.Tab>
  </TabbedForm>
);

const authorList = (
  <List>
    <DataTable>
      <DataTable.Col source="name" />
      <DataTable.Col source="contract" />
    </DataTable>
  </List>
);

const authorForm = (
  <SimpleForm>
    <TextInput source="name" validate={required()} />
    <RadioButtonGroupInput source="contract" choices={choices('Staff', 'Freelance')} />
    <ArrayInput source="phones">
      <SimpleFormIterator inline>
        <TextInput source="number" />
      </SimpleFormIterator>
    </ArrayInput>
  </SimpleForm>
);

// The default mode holds a change back for some seconds, and would lose it when the case ends.
const pages = (form) => ({
  create: <Create redirect="list">{form}</Create>,
  edit: <Edit mutationMode="pessimistic">{form}</Edit>,
});

createRoot(document.getElementById('root')).render(
  <Admin dataProvider={dataProvider} title="Magazine" disableTelemetry>
    <Resource name="posts" list={postList} {...pages(postForm)} />
    <Resource name="authors" list={authorList} {...pages(authorForm)} />
  </Admin>,
);
