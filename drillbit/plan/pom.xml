<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.auger</groupId>
    <artifactId>auger</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>auger-plan</artifactId>
  <description>The plan of a query as plain records, and the functions that it may name.</description>

  <dependencies>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-udf-sdk</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
