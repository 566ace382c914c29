<?xml version="1.0" encoding="UTF-8"?>
<!-- A queue for Auger. Merge this into the ResourceManager's file, and run "yarn rmadmin -refreshQueues". -->
<configuration>
  <property><name>yarn.scheduler.capacity.root.queues</name><value>default,auger</value></property>
  <property><name>yarn.scheduler.capacity.root.default.capacity</name><value>60</value></property>

  <!-- Auger is sure of 40% of the cluster, and may borrow up to 80%. -->
  <property><name>yarn.scheduler.capacity.root.auger.capacity</name><value>40</value></property>
  <property><name>yarn.scheduler.capacity.root.auger.maximum-capacity</name><value>80</value></property>

  <!-- One user owns every Drillbit, so one user may borrow all of that. -->
  <property><name>yarn.scheduler.capacity.root.auger.user-limit-factor</name><value>2</value></property>

  <!-- The hosts with the label "fast" are Auger's. -->
  <property><name>yarn.scheduler.capacity.root.accessible-node-labels.fast.capacity</name><value>100</value></property>
  <property><name>yarn.scheduler.capacity.root.default.accessible-node-labels.fast.capacity</name><value>0</value></property>
  <property><name>yarn.scheduler.capacity.root.auger.accessible-node-labels</name><value>fast</value></property>
  <property><name>yarn.scheduler.capacity.root.auger.accessible-node-labels.fast.capacity</name><value>100</value></property>
</configuration>
