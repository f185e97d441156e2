// Angular compiles templates in the page if its compiler is imported first.
import '@angular/compiler';
import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';

/** Turns a template into a page. `members` makes what the template refers to, and `providers` are the app's. */
export function page({ imports, template, members, providers = [] }) {
  return (root) => {
    class Page {
      constructor() {
        Object.assign(this, members());
      }
    }
    root.append(document.createElement('bench-page'));
    bootstrapApplication(Component({ selector: 'bench-page', imports, template })(Page), { providers });
  };
}
