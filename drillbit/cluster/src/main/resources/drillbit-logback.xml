<?xml version="1.0" encoding="UTF-8"?>
<!-- A Drillbit's log, unless its site directory has a logback.xml. -->
<configuration>
  <appender name="file" class="ch.qos.logback.core.rolling.RollingFileAppender">
    <file>${log.path}</file>
    <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
      <fileNamePattern>${log.path}.%i</fileNamePattern>
      <maxIndex>10</maxIndex>
    </rollingPolicy>
    <triggeringPolicy class="ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy">
      <maxFileSize>100MB</maxFileSize>
    </triggeringPolicy>
    <encoder>
      <pattern>%date{ISO8601} [%thread] %-5level %logger{36} - %msg%n</pattern>
    </encoder>
  </appender>

  <logger name="io.auger" level="${log.level:-INFO}"/>
  <logger name="org.apache.curator.framework.state" level="INFO"/>
  <!-- It logs a stack trace for each attempt to reconnect. -->
  <logger name="org.apache.zookeeper.ClientCnxn" level="ERROR"/>
  <logger name="org.apache.hadoop.util.NativeCodeLoader" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="file"/>
  </root>
</configuration>
