import '@mantine/core/styles.css';
import { MantineProvider } from '@mantine/core';
import { page as reactPage } from 'bench/react.jsx';

export const page = (Component) => reactPage(Component, MantineProvider);
