<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>examples</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>Builds all the examples at once. Each also stands alone.</description>

  <modules>
    <module>functions</module>
    <module>storage</module>
    <module>format</module>
    <module>jdbc</module>
  </modules>
</project>
