<?xml version="1.0" encoding="UTF-8"?>
<!-- The client says what went wrong in its own words. -Dlog.level=INFO shows Hadoop's and ZooKeeper's. -->
<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %logger{36} - %msg%n</pattern>
    </encoder>
  </appender>
  <root level="${log.level:-OFF}">
    <appender-ref ref="errors"/>
  </root>
</configuration>
