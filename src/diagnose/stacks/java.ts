import { readAtStack } from './at-stack.ts';
import type { Frame, Thrown } from './thrown.ts';

const FRAME = /^\s*at ([^\s(]+)\((?:([\w$-]+\.\w+)(?::(\d{1,9}))?|Native Method|Unknown Source|<generated>)\)/;
const CAUSE = 'Caused by: ';
const LIBRARIES =
  `java javax jakarta jdk sun com.sun kotlin kotlinx scala groovy akka reactor feign okhttp3 okio retrofit2
  graphql play ch.qos.logback com.amazonaws com.fasterxml com.google com.microsoft.sqlserver com.mongodb com.mysql
  com.netflix com.stripe com.zaxxer datadog io.dropwizard io.grpc io.github.resilience4j io.javalin io.jsonwebtoken
  io.ktor io.lettuce io.micrometer io.micronaut io.netty io.opentelemetry io.quarkus io.reactivex io.sentry io.smallrye
  io.undertow io.vertx net.bytebuddy oracle org.apache org.aspectj org.codehaus org.eclipse org.glassfish org.h2
  org.hibernate org.jboss org.jooq org.mariadb org.mybatis org.postgresql org.slf4j org.springframework org.thymeleaf
  redis.clients software.amazon`.split(/\s+/);

export function readJavaStack(lines: string[]): Thrown[] {
  const isFrame = (line: string): boolean => FRAME.test(line);
  const frameIndent = lines.find(isFrame)?.search(/\S/) ?? 0;
  const cause = (line: string): string | undefined => {
    const indent = line.search(/\S/);
    // The cause of a suppressed exception is indented as far as the frames.
    const inMainChain = indent === 0 || indent < frameIndent;
    return inMainChain && line.startsWith(CAUSE, indent) ? line.slice(indent + CAUSE.length) : undefined;
  };
  return readAtStack(lines, { isFrame, ownFrame, cause });
}

function ownFrame(text: string): Frame | undefined {
  const [, call, fileName, line] = FRAME.exec(text) ?? [];
  if (!call || !fileName || !line) return undefined;
  // A class loader and a module may come first: `app//`, `java.base/`, `shop@1.2/`.
  const method = call.slice(call.lastIndexOf('/') + 1);
  if (LIBRARIES.some((library) => method.startsWith(`${library}.`))) return undefined;
  const names = method.split('.');
  return { file: [...names.slice(0, -2), fileName].join('/'), line: Number(line), function: names.slice(-2).join('.') };
}
