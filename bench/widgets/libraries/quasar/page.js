import '@quasar/extras/material-icons/material-icons.css';
import 'quasar/dist/quasar.css';
import { pagesWith } from 'bench/vue.js';
import * as everything from 'quasar';

export const page = pagesWith(everything.Quasar, { components: everything, directives: everything });
