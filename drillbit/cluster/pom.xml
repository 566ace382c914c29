<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.auger</groupId>
    <artifactId>auger</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>auger-cluster</artifactId>
  <description>The Drillbit daemon: membership, shared configuration and exchanges.</description>

  <dependencies>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-discovery</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.curator</groupId>
      <artifactId>curator-recipes</artifactId>
      <version>${curator.version}</version>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-flight</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
