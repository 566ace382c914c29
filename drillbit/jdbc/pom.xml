<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.auger</groupId>
    <artifactId>auger</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>auger-jdbc</artifactId>
  <description>The JDBC driver.</description>

  <properties>
    <!-- For Arrow's own driver, which the tests use. -->
    <argLine>--add-opens=java.base/java.nio=ALL-UNNAMED</argLine>
  </properties>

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
      <groupId>io.auger</groupId>
      <artifactId>auger-flight</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-functions</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-plugin-file</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-plugin-json</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.auger</groupId>
      <artifactId>auger-flight-sql</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>flight-sql-jdbc-driver</artifactId>
      <version>${arrow.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
