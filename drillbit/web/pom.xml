<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.auger</groupId>
    <artifactId>auger</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>auger-web</artifactId>
  <description>Drill's REST API, and the web console.</description>

  <dependencies>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-server</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-server</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
