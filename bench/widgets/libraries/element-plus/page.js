import 'element-plus/dist/index.css';
import { MoreFilled, UploadFilled } from '@element-plus/icons-vue';
import { pagesWith } from 'bench/vue.js';
import ElementPlus from 'element-plus';

export const page = pagesWith((app) =>
  app.use(ElementPlus).component('MoreFilled', MoreFilled).component('UploadFilled', UploadFilled),
);
