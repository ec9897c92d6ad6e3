<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>game</groupId>
  <artifactId>wide-records</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>

  <modules>
    <module>lombok</module>
    <module>record-builder</module>
  </modules>
</project>
